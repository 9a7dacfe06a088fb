# Puts the plugin back on a PYTHONPATH that the command replaced, and then starts the program that the shim stands for.
# It sets no variables of its own, since any name might be one that the user exports.
set -- "${0%/*}" "$@"

case ":${PYTHONPATH-}:" in
  *":${1%/shims/*}:"*) ;;
  *) [ -z "${TEST_RECEIPT_SPOOL-}" ] || export PYTHONPATH="${1%/shims/*}${PYTHONPATH:+:$PYTHONPATH}" ;;
esac

PATH=":$PATH:"
while :; do
  case $PATH in
    *":$1:"*) PATH="${PATH%%":$1:"*}:${PATH#*":$1:"}" ;;
    *) break ;;
  esac
done
PATH=${PATH#:}
PATH=${PATH%:}

shift
exec "${0##*/}" "$@"
