# Prints, as JSON, Ruby's own parse of the source on stdin. It runs none of that source.
refuse = ->(why) { $stderr.puts why; exit 3 }
refuse["Ruby #{RUBY_VERSION}, which is older than 3.1"] if (RUBY_VERSION.split(".").map(&:to_i) <=> [3, 1]) < 0
built_in = {constants: Object.constants, methods_of_nil: nil.methods | true.methods | false.methods}
require "json"

plain = lambda do |part, line|
  node = ->(kind, *children) { {kind:, line:, children:} }
  case part
  when RubyVM::AbstractSyntaxTree::Node
    line = part.first_lineno
    next node[:FILE] if part.type == :STR && part.children == [""] && part.source == "__FILE__"

    node[part.type, *part.children.map { plain[_1, line] }]
  when Array then node[:names, *part]
  when String then node[:text, part.unpack1("H*"), part.encoding.name]
  when Regexp then node[:regexp, plain[part.source, line], part.options]
  when Float then node[:float, part.to_s]
  when Integer, Symbol, true, false, nil then part
  else node[part.class.name]
  end
end

begin
  tree = RubyVM::AbstractSyntaxTree.parse($stdin.binmode.read.force_encoding("UTF-8"), keep_script_lines: true)
  print JSON.generate({tree: plain[tree, 1], **built_in}, max_nesting: false)
rescue SyntaxError, ArgumentError, EncodingError, JSON::GeneratorError, SystemStackError
  refuse["source that does not parse"]
end
