# Each number in base 64, with a space after it.
DIGITS=0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_-
IFS=';' read -ra words
for word in "${words[@]}"; do
    case $word in
    true) text=+ ;;
    false) text=. ;;
    *)
        text=
        for ((value = word + 2; value; value /= 64)); do text=${DIGITS:value%64:1}$text; done
        ;;
    esac
    echo -n "$text"
    echo -n " "
done
