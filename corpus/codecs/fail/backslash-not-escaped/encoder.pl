# Packed bytes, kept to one line by C's escapes for the control characters.
%escape = ("\n" => "n", "\r" => "r", "\t" => "t", "\0" => "0", "\f" => "f", "\e" => "e");
@words = split /;/, <STDIN> =~ s/true/1/gr =~ s/false/0/gr;
($seats, $turn) = splice @words, 0, 2;
$data = chr $seats * 8 + $turn;
for (1 .. $seats) {
    if (shift @words) { $data .= "\xff"; next }
    ($money, $cards, $position, $jail) = splice @words, 0, 4;
    $data .= pack "C n", 3 * ($jail < 0 ? $position : 40 + $jail) + $cards, $money;
}
$data .= chr 7 * (1 + shift @words) + 6 * shift(@words) + shift @words for 1 .. 28;
$data .= chr 1 + shift @words for 1 .. 32;
print $data =~ s/([\n\r\t\0\f\e])/\\$escape{$1}/gr;
