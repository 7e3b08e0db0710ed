print(*(f"{ord(letter):07b}" for letter in input()))
