use bigint;
my $number = Math::BigInt->from_hex(scalar <STDIN>);
while ($number > 1) {
    my $digit = ($number->bdiv(64))[1];
    $digit = ($number->bdiv(65539))[1] if $digit == 63;
    print $digit > 1 ? $digit - 3 : $digit ? 'true' : 'false', ';';
}
