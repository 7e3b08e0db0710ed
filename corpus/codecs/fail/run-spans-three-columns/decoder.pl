($digits, @words) = split / /, <STDIN>;
$digits =~ s/(\d)(\D)/$1 x (ord($2) - 64)/ge;
@digits = split //, $digits;
splice @words, -32, 0,
    map { $digits[56 + $_] =~ s/9/-1/r, $digits[$_] ? "true" : "false", $digits[28 + $_] } 0 .. 27;
print join ";", @words;
