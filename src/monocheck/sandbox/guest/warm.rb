# Required ahead of a Ruby program. It forks for each request (see wire.py); the fork leaves this
# file, and ruby goes on to run the program.
lambda do
  pipe_bytes = 16_384
  declined = 3
  requests = IO.new(3, "rb")
  replies = IO.new(4, "wb")
  replies.sync = true
  reply = ->(stdout, status, flag) { replies.write([status, flag, stdout.bytesize].pack("l<VVx28") + stdout) }

  reply.call("", 0, 0)
  while (header = requests.read(8))
    args, stdin = header.unpack("VV").map { |length| requests.read(length) }
    next reply.call("", 0, declined) if stdin.bytesize > pipe_bytes

    their_in, input = IO.pipe
    output, their_out = IO.pipe
    input.write(stdin)
    input.close
    unless (child = fork)
      replies.close
      STDIN.reopen(their_in)
      STDOUT.reopen(their_out)
      STDOUT.sync = false
      ARGV.replace(args.scan(/([^\0]*)\0/n).map { |(arg)| arg.force_encoding(Encoding.default_external) })
      # This runs last. Tidying up after it would copy most of the fork's pages.
      at_exit do
        [$stdout, STDOUT].each { |stream| stream.flush rescue nil }
        exit!($!.is_a?(SystemExit) ? $!.status : $!.nil?)
      end
      return
    end
    [their_in, their_out].each(&:close)
    stdout = output.binmode.read
    output.close
    status = Process.wait2(child).last
    reply.call(stdout, status.exitstatus || -status.termsig, 0)
  end
  exit!
end.call
