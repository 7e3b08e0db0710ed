# The fields as the digits of one big number, in hexadecimal.
use bigint;
my $number = 1;
for my $field (reverse split /;/, <STDIN> =~ s/\s+//r) {
    my $digit = $field eq 'false' ? 0 : $field eq 'true' ? 1 : $field + 3;
    $number = $digit < 63 ? $number * 64 + $digit : ($number * 65539 + $digit) * 64 + 63;
}
print substr $number->as_hex, 2;
