module.exports = {
  reporters: ['default', 'test-receipt/jest'],
};
