// Takes the place of the page in a browser that cannot run it. It is ES5, and is not compiled.
(function (words) {
  // The rest of the page falls inside the template, where none of its scripts run.
  document.write('<body><template>');
  var body = document.body;
  body.style.cssText = 'max-width: 36em; margin: auto; padding: 1em; font: 18px/1.4 sans-serif';
  document.documentElement.style.cssText = 'background: #12171d; color: #f5eedc';
  Object.keys(words).forEach(function (language) {
    ['h2', 'p'].forEach(function (tag, line) {
      var element = body.appendChild(document.createElement(tag));
      element.lang = language;
      element.textContent = words[language][line];
    });
  });
})(WORDS);
