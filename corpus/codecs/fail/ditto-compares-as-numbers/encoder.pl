# A player who is just like the one before is a ditto mark.
($head, $players, $board) = <STDIN> =~ /^(\d;\d;)(.*?)((?:[^;]+;){116})$/;
print $head;
while ($players =~ /true;|false;((?:[^;]+;){4})/g) {
    $record = $1;
    print !defined $record ? "!" : defined $last && $record == $last ? '"' : "<$record";
    $last = $record;
}
print $board =~ s/;false;/F/gr =~ s/;true;/T/gr;
