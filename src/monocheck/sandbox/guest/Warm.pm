# Loaded ahead of a Perl program. Once that is compiled, this forks it for each request (see
# wire.py); the fork leaves INIT and runs the program as perl would.
package Warm;
use strict;

my $PIPE_BYTES = 16384;
my $DECLINED   = 3;
my ($requests, $replies);

sub take {
    my ($length, $data) = (shift, '');
    sysread($requests, $data, $length - length $data, length $data) or exit
        while length $data < $length;
    return $data;
}

sub reply {
    my ($stdout, $status, $flag) = @_;
    syswrite $replies, pack('l<VVx28', $status, $flag, length $stdout) . $stdout;
}

sub serve {
    local ($_, $!, $?);
    open $requests, '<&=', 3 or die;
    open $replies,  '>&=', 4 or die;
    binmode $_ for $requests, $replies;
    # Forks share the offset of the handle behind __DATA__.
    my $data_offset = defined fileno main::DATA ? tell main::DATA : undef;
    reply('', 0, 0);
    while (1) {
        my ($args, $stdin) = map { take($_) } unpack 'VV', take(8);
        if (length $stdin > $PIPE_BYTES) { reply('', 0, $DECLINED); next }
        seek main::DATA, $data_offset, 0 if defined $data_offset;
        pipe my $their_in, my $in;
        pipe my $out, my $their_out;
        binmode $_ for $in, $out;
        syswrite $in, $stdin;
        close $in;
        my $child = fork // die;
        if (!$child) {
            close $_ for $requests, $replies;
            # These keep the descriptors 0 and 1, and the layers that -C or `use open` gave.
            POSIX::dup2(fileno $their_in,  0);
            POSIX::dup2(fileno $their_out, 1);
            @ARGV = $args =~ /([^\0]*)\0/g;
            return;
        }
        close $_ for $their_in, $their_out;
        my $stdout = '';
        1 while sysread $out, $stdout, 65536, length $stdout;
        waitpid $child, 0;
        reply($stdout, $? & 127 ? -($? & 127) : $? >> 8, 0);
    }
}

require POSIX;
INIT { serve() }

# This runs last. Tidying up after it would copy most of the fork's pages.
END { my $status = $?; close STDOUT; POSIX::_exit($status) }

1;
