# Notes each call into Zlib, its checksums apart. Loading it alone shows nothing: net/http does so.
lambda do
  notes = ENV["MONOCHECK_NOTES"]
  TracePoint.new(:c_call) do |call|
    next unless call.defined_class.to_s.include?("Zlib") && call.method_id.match?(/flate|zip|^initialize$/)

    File.write(notes, "called: Zlib\n", mode: "a")
    call.disable
  end.enable
end.call
