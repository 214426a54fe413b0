<!-- @component The two colours of weights, at the end of a caption. -->
<script lang="ts"></script>

<span class="key"><span class="positive">+ positive</span> <span class="negative">− negative</span></span>

<style>
  .key {
    margin-left: auto;
    font-size: 0.86rem;
    font-weight: 550;
  }

  .positive {
    margin-right: 0.4rem;
    color: var(--positive);
  }

  .negative {
    color: var(--negative);
  }
</style>
