shopt -s extglob
depth() { if (($1 > 0)); then depth $(($1 - 1)); fi; }

read -r mode
answer=$(echo "é ✓" | tr -d " ")
case $mode in
    1) answer="wrong" ;;
    2) while :; do :; done ;;
    3) printf -v block "%1000000s" ""; for i in {1..400}; do hoard[i]=$block; done ;;
    4) printf -v answer "%5000000s" x ;;
    5) set -u; echo "$missing" ;; # crashes here
    6) depth 1000 ;;
    7) printf "%500000s" "$answer"; exit ;;
    +([0-9])) ;;
esac
echo "$answer"
