[M2]
#R Hex
1 1 2 0 2
#@ @RULE Hex
#@ @TABLE
#@ n_states:3
#@ neighborhood:hexagonal
#@ symmetries:rotate6reflect
#@ 0,1,2,0,0,0,0,1
