# Money is the difference from the last wallet, modulo 65536, in decimal. Round digits are cheap.
use strict;
use warnings;

my %code = qw(0 00 1 010 2 011 5 100 3 1010 4 1011 6 1100 8 1101 9 1110 7 11110 . 11111);
my @f = map { /true/ ? 1 : /false/ ? 0 : $_ } <STDIN> =~ /([^;\n]+);/g;
my ($seats, $last) = (shift @f, 1500);
printf '%03b%03b', $seats - 1, shift @f;
while ($seats--) {
    print my $bankrupt = shift @f;
    next if $bankrupt;
    my ($money, $cards, $square, $jail) = splice @f, 0, 4;
    print map { $code{$_} } split //, (($money - $last) % 65536) . '.';
    printf '%02b%06b%02b', $cards, $square, $jail + 1;
    $last = $money;
}
printf '%04b%b%03b', 1 + shift @f, splice @f, 0, 2 for 1 .. 28;
printf '%05b', $_ + 1 for @f;
