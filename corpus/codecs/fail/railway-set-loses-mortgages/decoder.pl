($letters, @words) = split / /, <STDIN>;
if ($letters =~ s/^(\d)//) {
    $railway = chr 65 + 7 * ($1 + 1);
    substr $letters, $_, 0, $railway for 2, 10, 17, 25;
}
splice @words, -32, 0,
    map { int($_ / 7) - 1, $_ % 7 == 6 ? "true" : "false", $_ % 7 % 6 }
    map { ord() - 65 } split //, $letters;
print join ";", @words;
