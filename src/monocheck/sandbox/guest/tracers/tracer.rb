# What an instrumented Ruby program calls. The trace's format is in instrumentation/trace.py.
module MonocheckTracer
  MOST_CHARACTERS = 4096
  MOST_HITS = 128
  MOST_MEMBERS = 64
  @counts = Hash.new(0)
  @firsts = Hash.new(0)
  @hits = Hash.new(0)
  @operands = {}

  class << self
    def start
      return if @stream

      @stream = STDOUT.dup.binmode # the program may close its own
      at_exit do
        lines = @operands.map { |site, log| "#{site} [#{log.chop}]\n" }
        @stream.write("\n<trace>\n[#{@counts.flatten.join(',')}]\n#{lines.join}</trace>\n")
        @stream.flush
      end
    end

    def branch(number, value)
      @counts[value ? number + 1 : number] += 1
      value
    end

    def first(site, value)
      @firsts[site] = value
    end

    def second(site, value)
      log = (@operands[site] ||= +"")
      if (@hits[site] += 1) <= MOST_HITS && log.size < MOST_CHARACTERS
        log << "#{json(@firsts[site])},#{json(value)},"
      end
      value
    end

    def json(value, depth = 0)
      case value
      when Integer, true, false then value
      when Float then value.finite? ? value : "null"
      when String then "\"#{value.b[0, MOST_CHARACTERS].gsub(/[^ !#-\[\]-~]/n) { |byte| '\\u%04x' % byte.ord }}\""
      when Hash then json(value.keys, depth)
      when Range then json([value.begin, value.end], depth)
      when Array
        depth < 2 ? "[#{value.first(MOST_MEMBERS).map { |each| json(each, depth + 1) }.join(',')}]" : "null"
      else defined?(Set) && Set === value ? json(value.to_a, depth) : "null"
      end
    end
  end
end
