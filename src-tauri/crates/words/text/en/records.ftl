## Records
