# Substitutions on the text. A player on Go with the starting cash is one letter.
head, players, board = gets.match(/^(\d;\d;)(.*?)((?:[^;]+;){116})$/).captures
players = players.gsub(/true;|false;(\d+);\d;(\d+);-?\d;/) do |player|
  $1.to_i == 1500 && $2 == "0" ? "S" : player
end
print (head + players + board.gsub("-1;false;0;", "U")).gsub("false;", "F").gsub("true;", "T")
