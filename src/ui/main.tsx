document.getElementById('app')?.append('Regiments');
