use strict;
use warnings;

my %digit = reverse qw(0 00 1 010 2 011 5 100 3 1010 4 1011 6 1100 8 1101 9 1110 7 11110 . 11111);
my $word = join '|', keys %digit;
my $bits = <STDIN>;
sub take { oct '0b' . substr $bits, 0, shift, '' }

my ($seats, $money) = (take(3) + 1, 1500);
my @out = ($seats, take(3));
while ($seats--) {
    if (take(1)) { push @out, 'true'; next }
    my $text = '';
    $text .= $digit{$1} while $text !~ /\.$/ && $bits =~ s/^($word)//;
    $money = ($money + $text) % 65536;
    push @out, 'false', $money, take(2), take(6), take(2) - 1;
}
push @out, take(4) - 1, take(1) ? 'true' : 'false', take(3) for 1 .. 28;
push @out, take(5) - 1 for 1 .. 32;
print map { "$_;" } @out;
