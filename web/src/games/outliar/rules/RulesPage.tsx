export default function RulesPage() {
  return <article class="rules" />;
}
