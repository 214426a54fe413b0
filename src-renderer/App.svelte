<h1>Shrinkbox</h1>
