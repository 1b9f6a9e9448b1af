<script lang="ts">
  import LoaderCircle from '@lucide/svelte/icons/loader-circle';
</script>

<span><LoaderCircle /></span>

<style>
  span {
    display: inline-flex;
  }

  @media (prefers-reduced-motion: no-preference) {
    span {
      animation: turn 1s steps(12) infinite;
    }
  }

  @keyframes turn {
    to {
      rotate: 1turn;
    }
  }
</style>
