# What an instrumented Perl program calls. The trace's format is in instrumentation/trace.py.
package MonocheckTracer;

my ($MOST_CHARACTERS, $MOST_HITS) = (4096, 128);
my ($stream, %counts, %firsts, %hits, %operands);

sub start { $stream or open $stream, '>&', STDOUT }    # the program may close its own

sub branch ($$) { $counts{ $_[0] + !!$_[1] }++; $_[1] }

# These two hand back the variable itself, so that s/// and pos() still act on it.
sub first ($$) : lvalue { $firsts{ $_[0] } = $_[1]; $_[1] }

sub second ($$) : lvalue {
    if ($hits{ $_[0] }++ < $MOST_HITS && length $operands{ $_[0] } < $MOST_CHARACTERS) {
        $operands{ $_[0] } .= json($firsts{ $_[0] } // 0) . ',' . json($_[1]) . ',';
    }
    $_[1];
}

sub json {
    return 'null' if ref $_[0] && ref($_[0]) !~ /^Math::/;
    my $text = substr "$_[0]", 0, $MOST_CHARACTERS;
    return $text if $text =~ /\A(?:0|-?[1-9][0-9]*)\z/;
    $text =~ s/([^ !#-\[\]-~])/sprintf '\\u%04x', ord($1) & 0xFFFF/ge;
    return "\"$text\"";
}

END {
    if ($stream) {
        local ($!, $?);
        my @lines = map { "$_ [" . substr($operands{$_}, 0, -1) . "]\n" } keys %operands;
        binmode $stream;
        syswrite $stream, join '', "\n<trace>\n[", join(',', %counts), "]\n", @lines, "</trace>\n";
    }
}

1;
