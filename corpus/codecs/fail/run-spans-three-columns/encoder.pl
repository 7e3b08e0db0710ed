# The properties as three columns of digits, run-length coded with six bits for a count.
@words = split /;/, <STDIN> =~ s/\n//r;
@lots = map { {true => 1, false => 0, -1 => 9}->{$_} // $_ } splice @words, -116, 84;
for $column (1, 2, 0) { $digits .= $lots[3 * $_ + $column] for 0 .. 27 }
$digits =~ s/(.)\1{2,}/$1 . chr 64 + length($&) % 64/ge;
print "$digits @words";
