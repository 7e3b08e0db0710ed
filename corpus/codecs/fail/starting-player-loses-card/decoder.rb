WORDS = { "S" => "false;1500;0;0;-1;", "U" => "-1;false;0;", "F" => "false;", "T" => "true;" }
puts gets.gsub(/[SUFT]/, WORDS)
