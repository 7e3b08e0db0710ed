use strict;
use warnings;

my $sides = shift // 4;

sub outcomes {
    my ($sq) = @_;
    return [10, 1] if $sq == 30;
    return ([0, 1/16], [10, 1/16], [$sq, 14/16]) if grep { $_ == $sq } 2, 17, 33;
    my %next = (7 => [15, 15, 12], 22 => [25, 25, 28], 36 => [5, 5, 12]);
    return [$sq, 1] unless $next{$sq};
    return [$sq, 6/16], map { [$_->[0], $_->[1] / 16] }
        map { outcomes($_) } 0, 10, 11, 24, 39, 5, @{ $next{$sq} }, $sq - 3;
}

# Keys are "square,doubles"; any count above three behaves like three.
my %edges;
for my $sq (0 .. 39) {
    for my $run (0 .. 3) {
        for my $x (1 .. $sides) {
            for my $y (1 .. $sides) {
                my $count = $x == $y ? $run + 1 : 0;
                my $to = $count == 3 ? 10 : ($sq + $x + $y) % 40;
                $count = 3 if $count > 3;
                $edges{"$sq,$run"}{"$_->[0],$count"} += $_->[1] / $sides**2 for outcomes($to);
            }
        }
    }
}

my %p = ("0,0" => 1);
for (1 .. 200) {
    my %q;
    while (my ($from, $mass) = each %p) {
        my $out = $edges{$from};
        $q{$_} += $mass * $out->{$_} for keys %$out;
    }
    %p = %q;
}

my @total = (0) x 40;
$total[ (split /,/)[0] ] += $p{$_} for keys %p;
printf "%2d => %.8f\n", $_, $total[$_] for 0 .. 39;
printf "%02d%02d%02d\n", (sort { $total[$b] <=> $total[$a] } 0 .. 39)[0 .. 2];
