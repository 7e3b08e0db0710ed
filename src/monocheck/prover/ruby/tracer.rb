# Runs an encoder in the real Ruby, on each of some inputs, and notes its expressions' values.
# It reads a job as JSON, and prints a line of JSON for each input.
require "json"

module MonocheckTracer
  JOB = JSON.parse(STDIN.binmode.read)
  COPIES = JOB["copies"].to_h { |pair| pair.map { |digits| [digits].pack("H*").force_encoding("UTF-8") } }
  DISTINCT = Hash.new { |known, data| known[data] = known.size }
  SEEN = Hash.new { |known, spot| known[spot] = [] }
  WRITE = JSON.method(:generate)
  NO_DATA = {other: 0}

  def self.data_in(value, depth)
    case value
    when Integer then value.bit_length < 64 ? value : {integer: value.to_s(16)}
    when true, false, nil then value
    when Float then value.finite? ? {float: value.to_s} : NO_DATA
    when Symbol then {symbol: value}
    when String then value.ascii_only? ? value.dup : {(value.encoding == Encoding::BINARY ? :binary : :text) => value.unpack1("H*")}
    when Array then depth > 0 ? value.map { |item| data_in(item, depth - 1) } : NO_DATA
    when Hash then depth > 0 ? {hash: value.to_a.map { |pair| data_in(pair, depth) }} : NO_DATA
    else NO_DATA
    end
  end

  def self.seen(spot, value)
    SEEN[spot] << DISTINCT[data_in(value, JOB["depth"])]
    value
  end

  def self.copy(_spot, source) = COPIES.fetch(source, source)

  report = STDOUT.dup
  $0 = "encoder"
  program = RubyVM::InstructionSequence.compile(COPIES.values.first, $0)
  JOB["inputs"].each do |state|
    Process.wait(fork do
      reading, writing = IO.pipe
      JOB["takes_argument"] ? ARGV << state : writing.puts(state)
      writing.close
      STDIN.reopen(reading).set_encoding("UTF-8")
      STDOUT.reopen(File::NULL, "w")
      begin
        program.eval
      rescue StandardError, SystemExit # the values until then count
      end
      report.tap { _1.puts WRITE.call([DISTINCT.keys, SEEN.to_a]) }.flush
      Process.exit!
    end)
  end
end
