$bits = <STDIN>;
sub take { oct "0b" . substr $bits, 0, $_[0], "" }
@out = (take(4), take(3));
push @out, take(1) ? "true" : ("false", take(16), take(2), take(6), take(2) - 1) for 1 .. $out[0];
@lots = map { [take(4) - 1, take(1) ? "true" : "false", 0] } 1 .. 28;
@cards = map { take(5) - 1 } 1 .. 32;
$lots[take(5)][2]++ for 1 .. take(6);
print join ";", @out, map({ @$_ } @lots), @cards;
