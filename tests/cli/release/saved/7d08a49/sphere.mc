[M2] (parlor)
#R B3/S23:S16
#G 5
#N Acorn
#O Charles Corderman
#C Seven cells that take 5,206 generations to settle.
$$$$$$......**$......*$
4 0 0 0 1
5 0 0 0 2
$$$$$$.**$..**$
4 0 0 4 0
5 0 0 5 0
.......*$
4 0 7 0 0
5 0 8 0 0
*..*$***$
4 10 0 0 0
5 11 0 0 0
6 3 6 9 12
