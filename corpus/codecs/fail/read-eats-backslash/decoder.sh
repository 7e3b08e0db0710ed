read players board
printf %s "$players"
for ((at = 0; at < 60; at++)); do
    printf -v code %d "'${board:at:1}"
    ((code -= 37))
    if ((at >= 28)); then
        printf '%d;' $code
    elif ((code < 0)); then
        printf '%s' '-1;false;0;'
    elif ((code % 7)); then
        printf '%d;false;%d;' $((code / 7)) $((code % 7 - 1))
    else
        printf '%d;true;0;' $((code / 7))
    fi
done
