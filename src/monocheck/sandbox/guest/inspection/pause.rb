# Preloaded into a copy of a Ruby simulator. The watcher holds it while it reads this pipe.
MONOCHECK_PAUSES_LEFT = Array.new(1 << 16, ENV["MONOCHECK_PAUSES"].to_i)

def monocheck_pause(site)
  return if MONOCHECK_PAUSES_LEFT[site] == 0

  MONOCHECK_PAUSES_LEFT[site] -= 1
  File.read(ENV["MONOCHECK_PIPE"])
end
