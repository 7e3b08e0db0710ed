$data = join "", <STDIN>;
chomp $data;
($turn, $data) = unpack "x116 C a*", $all = $data;
@board = unpack "c116", $all;
$board[3 * $_ + 1] = $board[3 * $_ + 1] ? "true" : "false" for 0 .. 27;
while (length $data) {
    if ($data =~ s/^\xff//) { push @players, "true"; next }
    ($cards, $position, $jail, $money) = unpack "c3 n", substr $data, 0, 5, "";
    push @players, "false;$money;$cards;$position;$jail";
}
print join ";", scalar @players, $turn, @players, @board;
