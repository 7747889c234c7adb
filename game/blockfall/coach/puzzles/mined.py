MINED = ""
