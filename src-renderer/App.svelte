<script lang="ts">
</script>

<h1>Shrinkbox</h1>
