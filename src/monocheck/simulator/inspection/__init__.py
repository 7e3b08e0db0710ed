"""Looking inside a simulator that prints too little: for its table, its moves and its dice."""
