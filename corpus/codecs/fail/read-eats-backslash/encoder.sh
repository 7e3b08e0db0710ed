# The players as text, then a character for each property and card, counted up from "$".
IFS=';' read -ra words
board=$((${#words[@]} - 116))
put() {
    printf -v octal %o $((36 + $1))
    printf "\\$octal"
}
printf '%s;' "${words[@]:0:board}"
printf ' '
for ((at = board; at < board + 84; at += 3)); do
    status=$((words[at + 2] + 1))
    [[ ${words[at + 1]} == true ]] && status=0
    put $((words[at] < 0 ? 0 : words[at] * 7 + status + 1))
done
for card in "${words[@]:at}"; do put $((card + 1)); done
