/** Splits a bill, in cents, so that the shares differ by one cent at most. */
exports.split = (cents, people) => {
  if (people < 1) throw new RangeError('nobody is there to pay');
  const share = Math.floor(cents / people);
  return Array.from({ length: people }, (_, n) => share + (n < cents % people ? 1 : 0));
};
