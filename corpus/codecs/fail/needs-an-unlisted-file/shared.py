ENDING = ""
