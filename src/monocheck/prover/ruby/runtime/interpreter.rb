# Answers the prover: a line of JSON in, with some code of the prover's and rows of arguments, and a line out.
# It parses an entry's source and computes with its data, but runs none of that source.
BUILT_IN = {constants: Object.constants + [:MonocheckTracer], methods_of_nil: nil.methods | true.methods | false.methods,
            functions: Object.private_instance_methods}
require "json"

def tree_of(part, line, starts)
  node = ->(kind, *children) { {kind: kind, line: line, children: children} }
  case part
  when RubyVM::AbstractSyntaxTree::Node
    line = part.first_lineno
    return node[:FILE] if part.type == :STR && part.children == [""] && part.source == "__FILE__"

    span = starts.fetch(line - 1, 0) + part.first_column, starts.fetch(part.last_lineno - 1, 0) + part.last_column
    {**node[part.type, *part.children.map { |child| tree_of(child, line, starts) }], span: span}
  when Array then node[:names, *part]
  when String then node[:text, part.unpack1("H*"), part.encoding.name]
  when Regexp then node[:regexp, tree_of(part.source, line, starts), part.options]
  when Float then node[:float, part.to_s]
  when Integer, Symbol, true, false, nil then part
  else node[part.class.name]
  end
end

def parse(digits)
  source = [digits].pack("H*")
  starts = source.lines.inject([0]) { |all, line| all << all.last + line.size }
  tree = RubyVM::AbstractSyntaxTree.parse(source.force_encoding("UTF-8"), keep_script_lines: true)
  JSON.generate({tree: tree_of(tree, 1, starts), **BUILT_IN}, max_nesting: false)
rescue SyntaxError, SystemStackError
  raise ArgumentError
end

def read(value)
  case value
  when Array then value.map { |item| read(item) }
  when Hash
    kind, data = value.first
    kind == "symbol" ? data.to_sym : kind == "binary" ? [data].pack("H*") : Regexp.new(*read(data))
  else value
  end
end

def written(value)
  case value
  when String
    return value if value.ascii_only? || (value.encoding == Encoding::UTF_8 && value.valid_encoding?)

    value.encoding == Encoding::BINARY ? {binary: value.unpack1("H*")} : {other: 0}
  when Integer, true, false, nil then value
  when Array then value.map { |item| written(item) }
  when Symbol then {symbol: value}
  else value.is_a?(Float) && value.finite? ? value : {other: 0}
  end
end

functions = Hash.new { |known, code| known[code] = eval("proc { |a, b, c, d| #{code} }") }
STDIN.set_encoding("UTF-8").each_line do |line|
  code, rows = JSON.parse(line)
  function = functions[code]
  results = rows.map do |row|
    written(function.call(read(row)))
  rescue StandardError
    {error: 0}
  end
  STDOUT.binmode.puts JSON.generate(results)
  STDOUT.flush
end
