<p hidden></p>
