lambda text: text.upper()
