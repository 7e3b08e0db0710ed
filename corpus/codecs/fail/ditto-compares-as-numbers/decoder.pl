$_ = <STDIN>;
s/<((?:[^;]+;){4})("*)/"false;$1" x (1 + length $2)/ge;
s/!/true;/g;
s/F/;false;/g;
s/T/;true;/g;
print;
