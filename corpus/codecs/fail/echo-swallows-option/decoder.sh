read -ra words
for word in "${words[@]}"; do
    case $word in
    +) printf 'true;' ;;
    .) printf 'false;' ;;
    *)
        word=${word//_/@}
        printf '%d;' $((64#${word//-/_} - 2))
        ;;
    esac
done
