mode=$1
shift
case $mode in
echo) printf '[%s]' "$@" ;;
copy) cat "$1" >"$2" && echo more >>"$1" ;;
fail) exit 1 ;;
crash) no_such_command ;;
roll) echo $RANDOM $RANDOM ;;
*) read -r first && read -r second && echo "Total: $((first + second))" ;;
esac
