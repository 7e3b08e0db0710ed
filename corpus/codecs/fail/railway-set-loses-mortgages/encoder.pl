# A letter a property. When one player has all four railways, a digit in front names the owner.
@words = split /;/, <STDIN> =~ s/\n//r;
@fields = splice @words, -116, 84;
while (($owner, $mortgaged, $level) = splice @fields, 0, 3) {
    push @owners, $owner;
    push @letters, chr 65 + 7 * ($owner + 1) + ($mortgaged eq "true" ? 6 : $level);
}
@railways = (2, 10, 17, 25);
if ("@owners[@railways]" =~ /^(\d) \1 \1 \1$/) {
    print $1;
    @letters[@railways] = ();
}
print @letters, " @words";
