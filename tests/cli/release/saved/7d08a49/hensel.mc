[M2] (parlor)
#R B3/S2-i34q
#G 5
#N Acorn
#O Charles Corderman
#C Seven cells that take 5,206 generations to settle.
$$$$$$$...**$
4 0 0 1 0
5 0 0 2 0
..**$..***$
4 4 0 0 0
5 5 0 0 0
6 0 3 0 6
