# shellcheck shell=bash
# The Linux half of `relay.c`. Its arguments are a file for the output, and the tool's command as Windows has it.
export LC_ALL=C.UTF-8
words=()
for word; do
    [[ $word == [A-Z]:\\* ]] && word=$WINEPREFIX/dosdevices/${word,}
    words+=("${word//\\//}")
done
printed=${words[0]} tool=x86_64-w64-mingw32-$(basename "${words[1]}" .exe)
case $tool in
# On Linux, it takes no backslash for the end of a folder.
*addr2line) "$tool" "${words[@]:2}" | sed 's/.*\\//' ;;
*) "$tool-posix" "${words[@]:2}" ;;
esac &>"$printed"
echo $? >"$printed.part"
mv "$printed.part" "$printed.status"
