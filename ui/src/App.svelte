<h1>Sortie</h1>
