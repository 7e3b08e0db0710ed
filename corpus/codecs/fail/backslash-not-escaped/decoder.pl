%plain = (n => "\n", r => "\r", t => "\t", 0 => "\0", f => "\f", e => "\e");
($head, @bytes) = unpack "C*", <STDIN> =~ s/\\([nrt0fe])/$plain{$1}/gr;
@out = ($head >> 3, $head & 7);
for (1 .. $head >> 3) {
    $code = shift @bytes;
    $place = int $code / 3;
    push @out, $code == 255 ? "true"
        : ("false", 256 * shift(@bytes) + shift(@bytes), $code % 3,
           $place < 40 ? ($place, -1) : (10, $place - 40));
}
push @out, int($_ / 7) - 1, $_ % 7 == 6 ? "true" : "false", $_ % 7 % 6 for splice @bytes, 0, 28;
print join ";", @out, map { $_ - 1 } @bytes;
