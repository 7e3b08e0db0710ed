use v5.14;
use List::Util 'sum';

my $n = $ARGV[0] || 4;
my @name = qw(GO A1 CC1 A2 T1 R1 B1 CH1 B2 B3 JAIL C1 U1 C2 C3 R2 D1 CC2 D2 D3
              FP E1 CH2 E2 E3 R3 F1 F2 U2 F3 G2J G1 G2 CC3 G3 R4 CH3 H1 T2 H2);
my @piles = ([7, 11, 24, 39, 5, 15, 15, 12, 4], [22, 11, 24, 39, 5, 25, 25, 28, 19],
             [36, 11, 24, 39, 5, 5, 5, 12, 33], [2], [17], [33]);

my @p = map { [(1 / 120) x 40] } 0 .. 2;
for (1 .. 150) {
    my @q = map { [(0) x 40] } 0 .. 2;
    my $jailed = sum(@{ $p[2] }) / $n;
    for my $s (0 .. 39) {
        my $all = $p[0][$s] + $p[1][$s] + $p[2][$s];
        for my $total (2 .. 2 * $n) {
            my ($to, $double) = (($s + $total) % 40, 1 - $total % 2);
            $q[0][$to] += $all * ($n - abs($total - $n - 1) - $double) / $n**2;
            $q[$_ + 1][$to] += $p[$_][$s] * $double / $n**2 for 0, 1;
        }
    }
    for my $row (@q) {
        $jailed += $row->[30];
        $row->[30] = 0;
        for (@piles) {
            my ($s, @to) = @$_;
            my $card = $row->[$s] / 16;
            $row->[$_] += $card for 0, @to;
            $jailed += $card;
            $row->[$s] -= $card * (2 + @to);
        }
    }
    $q[0][10] += $jailed;
    @p = @q;
}

my @odds = map { $p[0][$_] + $p[1][$_] + $p[2][$_] } 0 .. 39;
say "The five most popular squares:";
printf "%s (%.2f%%) = Square %02d\n", $name[$_], 100 * $odds[$_], $_
    for (sort { $odds[$b] <=> $odds[$a] } 0 .. 39)[0 .. 4];
